/* How a model is drawn, as plain data. A figure holds only what the problem gives, never what a solver found. */
import type { NumberedGrid } from './cell-numbering.js';

/** Something that can be known about a model, such as its transitions. Kinds, figures and mistakes match on these. */
export type Fact = string;

interface Drawn {
  /** What can be read off this figure. A question that asks for no more than that is shown without it. */
  readonly shows?: readonly Fact[];
  /** With this option such a question is work on the figure, and keeps it. */
  readonly neededWith?: string;
}

export interface GridCell {
  readonly name: string;
  /** The cell's own reward or its legend token, or empty. */
  readonly label: string;
  readonly terminal?: boolean;
  readonly start?: boolean;
  /** The cell is no state: a move into it ends in this one. */
  readonly resetsTo?: string;
}

export interface GridFigure extends Drawn, NumberedGrid {
  readonly type: 'grid';
  /** In reading order, with null at a wall. */
  readonly cells: readonly (GridCell | null)[];
  /** By column, upwards. */
  readonly wind?: readonly number[];
}

export interface DrawnNode {
  /** As answers name it. */
  readonly name: string;
  /** Index of the parent, which comes earlier; -1 at the root. */
  readonly parent: number;
  readonly role: 'max' | 'min' | 'chance' | 'player' | 'leaf';
  /** The move that leads here, with its odds below a chance node. */
  readonly edge: string;
  /** A leaf's given payoff or the name of the player who moves, or empty. */
  readonly label: string;
  /** A tic-tac-toe position, as `X../.O./...`. */
  readonly board?: string;
}

export interface TreeFigure extends Drawn {
  readonly type: 'tree';
  readonly nodes: readonly DrawnNode[];
}

export interface MatrixFigure extends Drawn {
  readonly type: 'matrix';
  readonly rows: readonly string[];
  readonly columns: readonly string[];
  readonly cells: readonly (readonly string[])[];
}

/** Transitions, a sensor, episodes. */
interface TableFigure extends Drawn {
  readonly type: 'table';
  readonly title: string;
  readonly headings: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

export type Figure = GridFigure | TreeFigure | MatrixFigure | TableFigure;

/** A model with more cells, nodes or rows than this is not drawn. */
export const MAX_DRAWN = 1000;
