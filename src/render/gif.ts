// The canvas library's GifEncoder tells no size until it has every frame. So an animation is spliced from single
// pictures, block by block as the GIF89a specification lays them out.

const HEADER_BYTES = 13;
const [EXTENSION, GRAPHIC_CONTROL, TRAILER] = [0x21, 0xf9, 0x3b];
const HAS_PALETTE = 0x80;
const PALETTE_SIZE = 0x07;
const KEEP_LAST_FRAME = 0x04;
const HAS_CLEAR_COLOUR = 0x01;
const LOOP_FOR_EVER = Buffer.from('\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00', 'latin1');

/** What a GIF takes besides its frames. */
export const WRAPPING_BYTES = HEADER_BYTES + LOOP_FOR_EVER.length + 1;

/** Turns a GIF of one picture into a frame with its own palette, laid over the frame before it. */
export function frameFrom(still: Buffer, milliseconds: number): Buffer {
  const flags = still.readUInt8(10);
  const palette = still.subarray(
    HEADER_BYTES,
    HEADER_BYTES + (flags & HAS_PALETTE ? 3 * (2 << (flags & PALETTE_SIZE)) : 0),
  );
  const control = Buffer.from([EXTENSION, GRAPHIC_CONTROL, 4, KEEP_LAST_FRAME, 0, 0, 0, 0]);
  control.writeUInt16LE(Math.round(milliseconds / 10), 4);

  let at = HEADER_BYTES + palette.length;
  while (still[at] === EXTENSION) {
    if (still[at + 1] === GRAPHIC_CONTROL) {
      control.writeUInt8(KEEP_LAST_FRAME | (still.readUInt8(at + 3) & HAS_CLEAR_COLOUR), 3);
      control.writeUInt8(still.readUInt8(at + 6), 6);
    }
    for (at += 2; still[at] !== 0; ) at += still.readUInt8(at) + 1;
    at++;
  }
  return Buffer.concat([control, still.subarray(at, -1)]);
}

export function gifOf(frames: readonly Buffer[], width: number, height: number): Buffer {
  const header = Buffer.alloc(HEADER_BYTES);
  header.write('GIF89a');
  header.writeUInt16LE(width, 6);
  header.writeUInt16LE(height, 8);
  return Buffer.concat([header, LOOP_FOR_EVER, ...frames, Buffer.from([TRAILER])]);
}
