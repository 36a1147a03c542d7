// In the bundle this stands in for @napi-rs/canvas, which imitates the browser's own canvas.

export function createCanvas(width: number, height: number): HTMLCanvasElement {
  return Object.assign(document.createElement('canvas'), { width, height });
}
