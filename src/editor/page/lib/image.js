// Reads a photo. The browser turns it upright, and may know formats that the core does not.

/** Enough for the largest board, and quick on a phone. */
const LONGEST_SIDE = 2000;
const JPEG_QUALITY = 0.92;

/** @param {File} file */
export const isPhoto = (file) => file.type.startsWith("image/") || /\.hei[cf]$/i.test(file.name);

/** Throws if it is no picture. @param {File} file */
export async function scaledDown(file) {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.naturalWidth, image.naturalHeight));
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(image.naturalWidth * scale);
  canvas.height = Math.ceil(image.naturalHeight * scale);
  const context = canvas.getContext("2d");
  if (!context) throw new Error("no room for a canvas");
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return { canvas, base64: canvas.toDataURL("image/jpeg", JPEG_QUALITY).split(",")[1] };
}
