/* A PDF of plain text, in the Courier that every viewer has. A4, in points. */
const [WIDTH, HEIGHT, MARGIN, FONT_SIZE, LEADING] = [595, 842, 50, 9, 12];
const LINES_PER_PAGE = Math.floor((HEIGHT - 2 * MARGIN) / LEADING);
/** As much of a line as fits, up to a space if it has one. */
const FITTING = /.{1,90}(?: |$)|.{90}/g;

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

function contentOf(lines: string[]): string {
  const shown = lines.map((line) => `(${line.replace(/[\\()]/g, '\\$&')}) '`).join('\n');
  const stream = `BT /F ${FONT_SIZE} Tf ${LEADING} TL ${MARGIN} ${HEIGHT - MARGIN} Td\n${shown}\nET`;
  return `<< /Length ${stream.length} >>\nstream\n${stream}\nendstream`;
}

/** Nothing if the text has a character that the font lacks. */
export function textAsPdf(text: string): Buffer | undefined {
  const plain = STAND_INS.reduce((so, [sign, standIn]) => so.replace(sign, standIn), text.normalize());
  if (/[^\n -~\xA0-\xFF]/.test(plain)) return undefined;
  const lines = plain
    .trimEnd()
    .split('\n')
    .flatMap((line) => line.match(FITTING) ?? ['']);
  const pages = Array.from({ length: Math.ceil(lines.length / LINES_PER_PAGE) }, (_, page) =>
    lines.slice(page * LINES_PER_PAGE, (page + 1) * LINES_PER_PAGE),
  );
  const font = '<< /Type /Font /Subtype /Type1 /BaseFont /Courier /Encoding /WinAnsiEncoding >>';
  const shared = `/MediaBox [0 0 ${WIDTH} ${HEIGHT}] /Resources << /Font << /F ${font} >> >>`;
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, i) => `${3 + 2 * i} 0 R`).join(' ')}] ${shared} >>`,
    ...pages.flatMap((page, i) => [`<< /Type /Page /Parent 2 0 R /Contents ${4 + 2 * i} 0 R >>`, contentOf(page)]),
  ];
  let body = '%PDF-1.4\n';
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  objects.forEach((object, i) => {
    table += `${String(body.length).padStart(10, '0')} 00000 n \n`;
    body += `${i + 1} 0 obj\n${object}\nendobj\n`;
  });
  const trailer = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R >>\nstartxref\n${body.length}\n%%EOF\n`;
  return Buffer.from(body + table + trailer, 'latin1');
}
