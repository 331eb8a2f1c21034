/** Sharp on a slide. */
const SCALE = 3;
/** Within the largest canvas of any browser. */
const LONGEST_SIDE = 4096;

export async function pngOf(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = Math.min(SCALE, LONGEST_SIDE / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(
    Math.ceil(image.width * scale),
    Math.ceil(image.height * scale),
  );
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
