import { LIMITS } from '@roundkeeper/protocol';

export const PICTURE_TYPES = 'image/png,image/jpeg,image/webp';

const QUALITY = 0.85;
const OPAQUE = 255;

/** Redraws a picture no larger than `longest` pixels a side, which also drops its location data. */
export async function shrink(file: File, longest: number): Promise<Blob> {
  const picture = await createImageBitmap(file).catch(() => {
    throw new Error(`${file.name} is not a PNG, JPEG or WebP picture.`);
  });

  let scale = Math.min(1, longest / Math.max(picture.width, picture.height));
  let shrunk = await encode(draw(picture, scale));
  // A PNG has no quality to give up, so a large one gives up size.
  while (shrunk.size > LIMITS.pictureBytes) {
    scale *= 0.75;
    shrunk = await encode(draw(picture, scale));
  }
  picture.close();
  return shrunk;
}

function draw(picture: ImageBitmap, scale: number): OffscreenCanvasRenderingContext2D {
  const canvas = new OffscreenCanvas(
    Math.ceil(picture.width * scale),
    Math.ceil(picture.height * scale),
  );
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser cannot resize pictures.');

  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return context;
}

/**
 * Safari cannot write WebP, and writes a PNG instead. That is too large for a photograph, but a JPEG
 * would turn whatever is transparent black.
 */
async function encode(context: OffscreenCanvasRenderingContext2D): Promise<Blob> {
  const { canvas } = context;
  const written = await canvas.convertToBlob({ type: 'image/webp', quality: QUALITY });
  if (written.type === 'image/webp' || hasTransparency(context)) return written;
  return canvas.convertToBlob({ type: 'image/jpeg', quality: QUALITY });
}

function hasTransparency(context: OffscreenCanvasRenderingContext2D): boolean {
  const { data } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  for (let alpha = 3; alpha < data.length; alpha += 4) {
    if (data[alpha] !== OPAQUE) return true;
  }
  return false;
}
