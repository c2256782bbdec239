import type { TreeFigure, DrawnNode } from '../../../spec/figures.js';
import { Wide } from '../parts.js';
import { Board } from './board.js';
import type { Slot } from './slot.js';

interface TreeProps {
  figure: TreeFigure;
  /** Goes under the node. Nodes that are one position share a name, so the index is given too. */
  atNode?: (node: DrawnNode, index: number) => Slot | undefined;
  /** Goes on the branch that leads to the node. */
  atBranch?: (node: DrawnNode, index: number) => Slot | undefined;
}

const SIGNS = { max: '△', min: '▽', chance: '○' } as const;
const LEGEND = { max: 'MAX', min: 'MIN', chance: 'chance' } as const;
const ROLES = ['max', 'min', 'chance'] as const;

/** A tree with more leaves than fit side by side lies on its side. */
const LEAVES_ACROSS = { phone: 5, page: 12, pageIfNarrow: 27 };

function lieOf(leaves: readonly DrawnNode[]): string {
  if (leaves.length <= LEAVES_ACROSS.phone) return '';
  if (leaves.length <= LEAVES_ACROSS.page) return ' broad';
  const areNarrow = leaves.every(({ board, label, edge }) => !board && label.length <= 2 && edge.length <= 2);
  return areNarrow && leaves.length <= LEAVES_ACROSS.pageIfNarrow ? ' broad dense' : ' sideways';
}

function Face({ node: { role, label, board } }: { node: DrawnNode }) {
  const sign = role in SIGNS && <i>{SIGNS[role as keyof typeof SIGNS]}</i>;
  return (
    <>
      {sign}
      {board && <Board board={board} />}
      {label ? <b class={role === 'player' ? role : undefined}>{label}</b> : !sign && !board && <i>□</i>}
    </>
  );
}

export function Tree({ figure: { nodes }, atNode, atBranch }: TreeProps) {
  const children = nodes.map((): number[] => []);
  nodes.forEach(({ parent }, index) => children[parent]?.push(index));
  const lie = lieOf(nodes.filter((_, index) => children[index].length === 0));

  function subtree(index: number) {
    const node = nodes[index];
    const slot = atNode?.(node, index);
    const branch = index > 0 ? atBranch?.(node, index) : undefined;
    return (
      <li class={branch?.look}>
        {index > 0 && (node.edge || branch?.content) && (
          <span>
            {node.edge}
            {branch?.content}
          </span>
        )}
        <div class={slot?.look} title={slot && !node.board ? node.name : undefined}>
          <Face node={node} />
          {slot?.content}
        </div>
        {children[index].length > 0 && <ul>{children[index].map(subtree)}</ul>}
      </li>
    );
  }

  const roles = ROLES.filter((role) => nodes.some((node) => node.role === role));
  return (
    <figure class={`tree${lie}`}>
      <Wide>
        <ul>{subtree(0)}</ul>
      </Wide>
      <figcaption>
        {roles.map((role) => `${SIGNS[role]} ${LEGEND[role]}`).join('  ')}
        {lie && <span>Read top to bottom as left to right.</span>}
      </figcaption>
    </figure>
  );
}
