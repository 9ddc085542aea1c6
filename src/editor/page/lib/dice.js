const FACES = 6;

const anyFace = () => 1 + Math.floor(Math.random() * FACES);

/** The computer throws these same dice, before it is asked for its turn. @returns {[number, number]} */
export const throwOfDice = () => [anyFace(), anyFace()];
