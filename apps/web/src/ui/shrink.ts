export const PICTURE_TYPES = 'image/png,image/jpeg,image/webp';

/** Redraws a picture no larger than `longest` pixels a side, which also drops its location data. */
export async function shrink(file: File, longest: number): Promise<Blob> {
  const picture = await createImageBitmap(file).catch(() => {
    throw new Error(`${file.name} is not a PNG, JPEG or WebP picture.`);
  });

  const scale = Math.min(1, longest / Math.max(picture.width, picture.height));
  const canvas = new OffscreenCanvas(
    Math.ceil(picture.width * scale),
    Math.ceil(picture.height * scale),
  );
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser cannot resize pictures.');

  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  picture.close();

  // Safari cannot write WebP, and the PNG that it writes instead is too large for a photograph.
  const webp = await canvas.convertToBlob({ type: 'image/webp', quality: 0.85 });
  return webp.type === 'image/webp'
    ? webp
    : canvas.convertToBlob({ type: 'image/jpeg', quality: 0.85 });
}
