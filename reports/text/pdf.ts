/* A PDF of plain text, in the Courier that every viewer has. Sizes are in points. */
import { jsPDF } from 'jspdf';

const [MARGIN, FONT_SIZE, LEADING] = [50, 9, 12];
/** The same text always gives the same bytes. */
const FIXED = { date: "D:20000101000000+00'00'", id: '0'.repeat(32) };

const STAND_INS: [RegExp, string][] = [
  [/✓/g, '+'],
  [/✗/g, 'x'],
  [/[‘’]/g, "'"],
  [/[“”]/g, '"'],
  [/[–—−]/g, '-'],
  [/…/g, '...'],
  [/↑/g, '^'],
  [/↓/g, 'v'],
  [/←/g, '<'],
  [/→/g, '>'],
];

/** Nothing if the text has a character that the font lacks. */
export function textAsPdf(text: string): Buffer | undefined {
  const plain = STAND_INS.reduce((so, [sign, standIn]) => so.replace(sign, standIn), text.normalize());
  if (/[^\n -~\xA0-\xFF]/.test(plain)) return undefined;
  const pdf = new jsPDF({ unit: 'pt', putOnlyUsedFonts: true }).setFont('courier').setFontSize(FONT_SIZE);
  pdf.setCreationDate(FIXED.date).setFileId(FIXED.id);
  const { width, height } = pdf.internal.pageSize;
  const lines: string[] = pdf.splitTextToSize(plain.trimEnd(), width - 2 * MARGIN);
  const perPage = Math.floor((height - 2 * MARGIN) / LEADING);
  for (let first = 0; first < lines.length; first += perPage) {
    if (first > 0) pdf.addPage();
    pdf.text(lines.slice(first, first + perPage), MARGIN, MARGIN, { lineHeightFactor: LEADING / FONT_SIZE });
  }
  return Buffer.from(pdf.output('arraybuffer'));
}
