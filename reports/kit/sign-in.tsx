import { useState } from 'preact/hooks';
import { unpack } from '../../graders/kit/pack.js';
import { tagOfId, type ClassData, type Handout } from './page-data.js';

async function handoutsIn({ handouts }: ClassData): Promise<Handout[]> {
  const bytes = Uint8Array.from(atob(handouts), (character) => character.charCodeAt(0));
  const unzipped = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
  return unpack(await new Response(unzipped).json()) as Handout[];
}

/** The first screen of a page for a whole class. It asks each time, since students may share a browser. */
export function SignIn({ data, open }: { data: ClassData; open(handout: Handout, id: string): void }) {
  const [id, setId] = useState('');
  const [isUnknown, setUnknown] = useState(false);
  const enter = async () => {
    const place = data.places[tagOfId(data.salt, id)];
    setUnknown(place === undefined);
    if (place !== undefined) open((await handoutsIn(data))[place], id.trim());
  };
  return (
    <main>
      <h1>{data.title}</h1>
      <p>Each student has their own numbers. Type your id, as your course has it, to get yours.</p>
      <p class="row">
        <input
          aria-label="Your id"
          autocapitalize="off"
          spellcheck={false}
          autofocus
          onInput={(event) => setId(event.currentTarget.value)}
          onKeyDown={({ key }) => key === 'Enter' && enter()}
        />
        <button class="primary" onClick={enter}>
          Open my sheet
        </button>
      </p>
      <div role="alert">
        {isUnknown && <p class="callout bad">No student has this id. Check it, or ask your course's staff.</p>}
      </div>
    </main>
  );
}
