/** A tic-tac-toe position, written as `X../.O./...`. */
export function Board({ board }: { board: string }) {
  return (
    <span class="board" role="img" aria-label={board}>
      {board.replaceAll('.', '·').replaceAll('/', '\n')}
    </span>
  );
}
