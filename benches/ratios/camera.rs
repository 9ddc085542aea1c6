//! Makes up a photo of a table: a board in perspective, under uneven light, with shaded pieces that stand a little off.

use image::RgbImage;

/// One character a cell, as in a diagram, with the top row first.
pub struct Table<'a> {
    pub rows: Vec<&'a str>,
    pub board: [f32; 3],
    /// Red, black, silver and gold.
    pub pieces: [[f32; 3]; 4],
    /// In cells.
    pub radius: f32,
    /// The camera's way round the board, in radians.
    pub turn: f32,
    pub size: (u32, u32),
}

/// From -1 to 1, and always the same for the same place.
fn noise(x: u32, y: u32) -> f32 {
    let mixed = (x.wrapping_mul(0x9e37_79b1) ^ y.wrapping_mul(0x85eb_ca77)).wrapping_mul(0xc2b2_ae3d);
    (mixed >> 16) as f32 / 32768.0 - 1.0
}

impl<'a> Table<'a> {
    const TILT: f32 = 0.3;

    pub fn of(rows: &'a str) -> Self {
        let pieces = [[170.0, 35.0, 30.0], [35.0, 35.0, 40.0], [190.0, 195.0, 205.0], [215.0, 170.0, 45.0]];
        let rows = rows.split_whitespace().collect();
        Self { rows, board: [205.0, 190.0, 155.0], pieces, radius: 0.4, turn: 0.1, size: (800, 600) }
    }

    /// The middle of the board, and how many cells the photo's shorter side spans there.
    fn view(&self) -> ([f32; 2], f32) {
        let (cols, rows) = (self.rows[0].len() as f32, self.rows.len() as f32);
        ([(cols - 1.0) / 2.0, (rows - 1.0) / 2.0], cols.max(rows) * 1.4)
    }

    /// Of the centre of a cell, counted from 0 at the bottom left, as `--corners` takes it.
    pub fn pixel(&self, col: usize, row: usize) -> String {
        let (([x, y], span), (sin, cos)) = (self.view(), self.turn.sin_cos());
        let (x, y) = ((col as f32 - x) / span, (row as f32 - y) / span);
        let (right, up) = (x * cos - y * sin, x * sin + y * cos);
        let (scale, (width, height)) = (self.size.0.min(self.size.1) as f32 / (1.0 + Self::TILT * up), self.size);
        format!("{:.0},{:.0}", width as f32 / 2.0 + right * scale, height as f32 / 2.0 - up * scale)
    }

    fn colour(&self, x: f32, y: f32) -> [f32; 3] {
        let (col, row) = (x.round(), y.round());
        let line = self.rows.iter().rev().nth(row as usize).filter(|_| col >= 0.0 && row >= 0.0);
        let Some(&letter) = line.and_then(|line| line.as_bytes().get(col as usize)) else { return [90.0, 70.0, 55.0] };
        let [right, up] =
            [(x - col, 1), (y - row, 2)].map(|(off, axis)| off + 0.06 * noise(col as u32 * 3 + axis, row as u32));
        let piece = b"RBSG".iter().position(|&each| each == letter);
        let (paint, shade) = match piece {
            Some(piece) if right.hypot(up) < self.radius => (self.pieces[piece], 1.0 + 0.4 * (up - right)),
            Some(_) if (right - 0.08).hypot(up + 0.08) < self.radius => (self.board, 0.7),
            _ if letter == b'#' => ([90.0, 90.0, 120.0], 1.0),
            _ if (x - col).abs().max((y - row).abs()) > 0.46 => (self.board, 0.45),
            _ => (self.board, 1.0),
        };
        paint.map(|level| level * shade)
    }

    pub fn photo(&self) -> RgbImage {
        let ((middle, span), (sin, cos), (width, height)) = (self.view(), self.turn.sin_cos(), self.size);
        RgbImage::from_fn(width, height, |x, y| {
            let [right, up] = [x as f32 + 0.5 - width as f32 / 2.0, height as f32 / 2.0 - y as f32 - 0.5]
                .map(|pixels| pixels / width.min(height) as f32);
            let [across, along] = [right, up].map(|seen| seen * span / (1.0 - Self::TILT * up));
            let colour = self.colour(middle[0] + across * cos + along * sin, middle[1] - across * sin + along * cos);
            colour.map(|level| (level * (0.9 + 0.35 * right) + 4.0 * noise(x, y)) as u8).into()
        })
    }
}
