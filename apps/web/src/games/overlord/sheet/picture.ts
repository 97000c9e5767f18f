/* A sheet as a picture: portrait and particulars above, and the nine stats as bars below. */

import { signed } from '@roundkeeper/rules';
import {
  levelOf,
  levelsIn,
  RACE_NAMES,
  STAT_NAMES,
  STATS,
  type NamedClass,
  type Sheet,
} from '@roundkeeper/rules/games/overlord';
import { emblem } from '../../../ui/emblem.ts';
import { Pen } from './pen.ts';

const WIDTH = 1200;
const MARGIN = 70;
const RIGHT = WIDTH - MARGIN;
const PORTRAIT = { width: 440, height: 520 };
/** Where the particulars start, and where their values do. */
const COLUMN = MARGIN + PORTRAIT.width + 44;
const VALUES = COLUMN + 170;

const PAPER = '#f3ead6';
const SHADE = '#e2d5b7';
const INK = '#241a14';
const FADED = '#6b5a45';
const GOLD = '#a47a24';
const CRIMSON = '#7c1d24';

const STYLES = {
  name: { font: '700 64px Cinzel, Georgia, serif', colour: PAPER, leading: 76 },
  epithet: { font: '400 30px Inter, sans-serif', colour: '#e9b959', leading: 42 },
  label: { font: '700 24px Cinzel, Georgia, serif', colour: CRIMSON, leading: 36 },
  text: { font: '400 26px Inter, sans-serif', colour: INK, leading: 36 },
  figure: { font: '700 26px Inter, sans-serif', colour: INK, leading: 36 },
  small: { font: '400 20px Inter, sans-serif', colour: FADED, leading: 30 },
  initials: { font: '700 130px Cinzel, Georgia, serif', colour: PAPER, leading: 130 },
};

export async function pictureOf(sheet: Sheet, portrait: Blob | undefined): Promise<Blob> {
  // A canvas does not wait for a font. One that cannot be fetched has a stand-in.
  await Promise.allSettled(Object.values(STYLES).map(({ font }) => document.fonts.load(font)));
  const face = portrait && (await createImageBitmap(portrait));

  // Its height is known only once the words have been laid out.
  const height = draw(new Pen(WIDTH, 1), sheet, face);
  const pen = new Pen(WIDTH, height);
  pen.fill(PAPER, 0, 0, WIDTH, height);
  draw(pen, sheet, face);
  pen.frame(GOLD, 18, 18, WIDTH - 36, height - 36);
  return pen.toPng();
}

/** Each part is drawn from a `top`, and gives the height at which it ends. */
function draw(pen: Pen, sheet: Sheet, face: ImageBitmap | undefined): number {
  const top = drawTitle(pen, sheet) + 44;
  drawPortrait(pen, sheet.name, face, top);
  const bottom = Math.max(top + PORTRAIT.height, drawParticulars(pen, sheet, top));
  return drawStats(pen, sheet, drawLevels(pen, sheet, bottom + 36) + 36) + 56;
}

function drawTitle(pen: Pen, { name, epithet }: Sheet): number {
  const write = () => {
    const below = pen.paragraph(STYLES.name, name, MARGIN, 58, RIGHT - MARGIN);
    return pen.paragraph(STYLES.epithet, epithet, MARGIN, below, RIGHT - MARGIN) + 30;
  };
  const bottom = write();
  pen.fill(INK, 0, 0, WIDTH, bottom);
  return write();
}

function drawPortrait(pen: Pen, name: string, face: ImageBitmap | undefined, top: number): void {
  const { width, height } = PORTRAIT;
  if (face) {
    pen.cover(face, MARGIN, top, width, height);
  } else {
    const { hue, frame = '', initials } = emblem(name);
    pen.fill(`hsl(${hue}, 30%, 32%)`, MARGIN, top, width, height);
    pen.shape(INK, frame, MARGIN, top + (height - width) / 2, width / 100);
    const middle = top + (height - STYLES.initials.leading) / 2;
    pen.line(STYLES.initials, initials, MARGIN + width / 2, middle, 'center');
  }
  pen.frame(GOLD, MARGIN, top, width, height);
}

/** What is empty on the sheet is left out. */
function drawParticulars(pen: Pen, sheet: Sheet, top: number): number {
  const karma = sheet.karma === 0 ? '' : `Karma ${signed(sheet.karma)}`;
  const particulars = {
    Race: RACE_NAMES[sheet.race],
    Position: sheet.position,
    Residence: sheet.residence,
    Alignment: [sheet.alignment, karma].filter(Boolean).join(' · '),
    Gear: sheet.gear.map(({ name }) => name).join(', '),
  };

  let y = top;
  for (const [label, value] of Object.entries(particulars).filter(([, value]) => value)) {
    pen.line(STYLES.label, label, COLUMN, y);
    y = pen.paragraph(STYLES.text, value, VALUES, y, RIGHT - VALUES) + 8;
  }
  y = drawClasses(pen, 'Racial levels', sheet.racialClasses, sheet.racialOthers, y);
  return drawClasses(pen, 'Job levels', sheet.jobClasses, sheet.jobOthers, y);
}

function drawClasses(pen: Pen, title: string, named: NamedClass[], others: number, top: number) {
  const classes = others > 0 ? [...named, { name: 'Others', level: others }] : named;
  if (classes.length === 0) return top;

  pen.fill(GOLD, COLUMN, top + 8, RIGHT - COLUMN, 2);
  let y = pen.line(STYLES.label, title, COLUMN, top + 20);
  for (const { name, level } of classes) {
    pen.line(STYLES.figure, `Lv ${level}`, RIGHT, y, 'right');
    y = pen.paragraph(STYLES.text, name, COLUMN, y, RIGHT - COLUMN - 120);
  }
  return y + 8;
}

/** One bar, shared between the racial levels and the job levels. */
function drawLevels(pen: Pen, sheet: Sheet, top: number): number {
  const level = levelOf(sheet);
  const racial = levelsIn(sheet.racialClasses) + sheet.racialOthers;
  const width = RIGHT - MARGIN;

  const y = pen.line(STYLES.label, `Level ${level}`, MARGIN, top) + 4;
  pen.fill(level > 0 ? GOLD : SHADE, MARGIN, y, width, 22);
  pen.fill(CRIMSON, MARGIN, y, (width * racial) / Math.max(level, 1), 22);
  pen.line(STYLES.small, `Racial ${racial}`, MARGIN, y + 26);
  return pen.line(STYLES.small, `Job ${level - racial}`, RIGHT, y + 26, 'right');
}

/** The scale runs to 100, or further if a stat does. */
function drawStats(pen: Pen, { stats }: Sheet, top: number): number {
  const left = MARGIN + 270;
  const scale = Math.max(100, ...STATS.map((stat) => stats[stat]));
  const widthOf = (value: number) => ((RIGHT - left) * value) / scale;

  let y = top;
  for (const stat of STATS) {
    pen.line(STYLES.label, STAT_NAMES[stat], MARGIN, y);
    pen.line(STYLES.figure, String(stats[stat]), left - 20, y, 'right');
    pen.fill(SHADE, left, y + 5, RIGHT - left, 26);
    pen.fill(CRIMSON, left, y + 5, widthOf(stats[stat]), 26);
    y += 46;
  }
  for (const mark of scale > 500 ? [0, scale] : [0, 50, 100]) {
    pen.fill(PAPER, left + widthOf(mark) - 1, top, 2, y - top);
    pen.line(STYLES.small, String(mark), left + widthOf(mark), y, 'center');
  }
  return y + STYLES.small.leading;
}
