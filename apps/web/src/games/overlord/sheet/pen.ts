interface Style {
  font: string;
  colour: string;
  /** The height of a line. */
  leading: number;
}

const letters = new Intl.Segmenter();

/** Draws on a canvas that is not on the page. Whatever writes gives the height at which it ends. */
export class Pen {
  readonly #context: CanvasRenderingContext2D;

  constructor(width: number, height: number) {
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    const context = canvas.getContext('2d');
    if (!context) throw new Error('This browser cannot draw a picture that large.');
    this.#context = context;
  }

  fill(colour: string, x: number, y: number, width: number, height: number): void {
    this.#context.fillStyle = colour;
    this.#context.fillRect(x, y, width, height);
  }

  frame(colour: string, x: number, y: number, width: number, height: number): void {
    this.#context.strokeStyle = colour;
    this.#context.lineWidth = 3;
    this.#context.strokeRect(x, y, width, height);
  }

  /** Fills an SVG path. */
  shape(colour: string, path: string, x: number, y: number, scale: number): void {
    this.#context.setTransform(scale, 0, 0, scale, x, y);
    this.#context.fillStyle = colour;
    this.#context.fill(new Path2D(path));
    this.#context.resetTransform();
  }

  /** Fills a box with the middle of a picture. */
  cover(picture: ImageBitmap, x: number, y: number, width: number, height: number): void {
    const scale = Math.min(picture.width / width, picture.height / height);
    const [across, down] = [width * scale, height * scale];
    const [left, top] = [(picture.width - across) / 2, (picture.height - down) / 2];
    this.#context.drawImage(picture, left, top, across, down, x, y, width, height);
  }

  line(style: Style, text: string, x: number, y: number, align: CanvasTextAlign = 'left'): number {
    this.#context.font = style.font;
    this.#context.fillStyle = style.colour;
    this.#context.textAlign = align;
    this.#context.textBaseline = 'alphabetic';
    this.#context.fillText(text, x, y + style.leading * 0.76);
    return y + style.leading;
  }

  /** Breaks lines between words, or within one that is wider than a line. */
  paragraph(style: Style, text: string, x: number, top: number, width: number): number {
    this.#context.font = style.font;
    const fits = (part: string) => this.#context.measureText(part.trimEnd()).width <= width;
    const pieces = text
      .split(/(?<=\s)/)
      .flatMap((word) =>
        fits(word) ? word : [...letters.segment(word)].map((each) => each.segment),
      );

    let y = top;
    let line = '';
    for (const piece of pieces) {
      if (line && !fits(line + piece)) {
        y = this.line(style, line, x, y);
        line = '';
      }
      line += piece;
    }
    return line ? this.line(style, line, x, y) : y;
  }

  toPng(): Promise<Blob> {
    return new Promise((resolve, reject) => {
      const failed = new Error('This browser could not make the picture.');
      this.#context.canvas.toBlob((png) => (png ? resolve(png) : reject(failed)));
    });
  }
}
