## Reading a photo of the table.

photo-heic = this is a HEIC photo, which cannot be read; save it as a JPEG (on an iPhone: Settings, Camera, Formats, Most Compatible)
photo-format = this is no JPEG, PNG or WebP; save the photo as one of those
photo-cut-short = the photo is broken: its end is missing; copy it from the camera again
photo-broken = the photo is broken ({ $reason }); copy it from the camera again
limit-photo = the photo has { $size } pixels, which is past the limit of { $limit } megapixels; use a smaller copy
photo-bad-corners = give four cells and the pixel of each one's centre, as in `a1=62,1110 z1=1530,1098 z26=1310,95 a26=270,102`
photo-bad-samples = give each colour and the cell of one such piece, as in `red=c12 black=p12`
photo-corner-outside = the corner { $cell } lies outside the photo, which has { $size } pixels when upright; count from its top left corner, first to the right and then down
photo-corners-in-line = two of the four corners are one cell, or three are in a line; choose the corners of the board, or of a part of it
photo-corners-fold = the corners fold over, so no photo could show them there; check that each is on its own cell, and that no two have changed places
photo-sample-twice = the sample on { $cell } repeats a colour or a cell; give one piece of each colour
photo-sample-on-terrain = { $cell } is a castle or village cell, where no piece can stand; choose another sample, or check which way the board faces
photo-sample-outside = the sample on { $cell } is not in the photo's part of the board, { $window }; choose a piece within the corners
photo-too-many = more than { $limit } cells look like pieces; check that every sample is a piece

photo-mirrored = these corners show the board as in a mirror; unless the photo is mirrored, two of them have changed places
photo-small-cells = the cells are only a few pixels wide, so much may be misread; take a closer or a larger photo
photo-off-lines = the board's lines are not where the corners put them, so much may be misread; check that each corner is in the middle of the right cell
photo-cut-off = these cells are past the photo's edge, and count as empty: { $cells }
photo-faint-sample = no piece shows on { $cell }; check that sample, or choose a clearer one
photo-samples-alike = the samples on { $first } and { $second } look the same; check both, or choose clearer ones
photo-surplus = more pieces of one colour were read than its camp holds ({ $piece }: { $count }, where { $most } fit); check the corners, and that colour's sample
photo-surplus-unsampled = more pieces of one colour were read than its camp holds ({ $piece }: { $count }, where { $most } fit); another colour in the photo may lack its sample
photo-sides-swapped = each army stands on the other's side of the board; check that the board is not half a turn round, and that the samples are right
photo-unknown-pieces = these cells seem to hold pieces of a colour without a sample, and count as empty: { $cells }

photo-title = Read from a photo
photo-unsure = doubtful cells, to compare with the photo: { $cells }
photo-all-sure = no cell is doubtful
photo-key = a small piece shows what was read; a cell without one was read as empty. A frame with a question mark shows a doubt. Castles are drawn where the board has them
photo-unsampled = colours without a sample were not looked for: { $pieces }
