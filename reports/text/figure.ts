import type { Figure, GridFigure, TreeFigure, DrawnNode } from '../../spec/figures.js';
import { windText } from '../wording.js';
import { columns } from './layout.js';

function describeNode({ edge, role, label, board, name }: DrawnNode): string {
  const mover = role === 'leaf' || role === 'player' ? '' : role.toUpperCase();
  return [board ?? (edge || name), mover, label].filter(Boolean).join('  ');
}

/** `noteAt` adds a word after a node, such as its value. */
export function drawTree({ nodes }: TreeFigure, noteAt: (node: DrawnNode) => string = () => ''): string[] {
  const children = nodes.map((): number[] => []);
  nodes.forEach(({ parent }, i) => parent >= 0 && children[parent].push(i));
  const rows: string[][] = [];
  const draw = (index: number, branch: string, stem: string) => {
    rows.push([branch + describeNode(nodes[index]), noteAt(nodes[index])]);
    for (const child of children[index]) {
      const isLast = child === children[index].at(-1);
      draw(child, stem + (isLast ? '└─ ' : '├─ '), stem + (isLast ? '   ' : '│  '));
    }
  };
  draw(0, '', '');
  return columns(rows);
}

export function drawGrid(cells: readonly string[], width: number): string[] {
  const rows = Array.from({ length: cells.length / width }, (_, row) => cells.slice(row * width, (row + 1) * width));
  return columns(rows, 0);
}

function drawWorld({ cells, width, wind }: GridFigure): string[] {
  const tokens = cells.map((cell) => (cell ? cell.label || (cell.start ? 'S' : '.') : '#'));
  const lines = drawGrid([...tokens, ...(wind?.map(windText) ?? [])], width);
  return wind ? [...lines.slice(0, -1), `${lines.at(-1)}  wind`] : lines;
}

export function drawFigure(figure: Figure): string[] {
  switch (figure.type) {
    case 'grid':
      return drawWorld(figure);
    case 'tree':
      return drawTree(figure);
    case 'matrix':
      return columns([['', ...figure.columns], ...figure.rows.map((row, i) => [row, ...figure.cells[i]])], 1);
    case 'table':
      return [figure.title, ...columns([figure.headings, ...figure.rows])];
  }
}
