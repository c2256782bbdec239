import type { Figure } from '../../../spec/figures.js';
import { Grid } from './grid.js';
import { Matrix } from './matrix.js';
import { Table } from './table.js';
import { Tree } from './tree.js';

/** A figure with nothing put on it. */
export function PlainFigure({ figure }: { figure: Figure }) {
  switch (figure.type) {
    case 'grid':
      return <Grid figure={figure} />;
    case 'tree':
      return <Tree figure={figure} />;
    case 'matrix':
      return <Matrix figure={figure} />;
    case 'table':
      return <Table {...figure} />;
  }
}
