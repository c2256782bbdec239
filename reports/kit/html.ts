import { gzipSync } from 'node:zlib';
import { cached } from '../../common/collections.js';
import { hashOf } from '../../common/hash.js';
import type { Assignment } from '../../graders/assignment.js';
import { kitOf, type Kit } from '../../graders/kit/kit.js';
import { pack } from '../../graders/kit/pack.js';
import { problemsText } from '../../graders/kit/problems.js';
import { renewablesIn } from '../../graders/kit/renewal.js';
import { solve, type Key } from '../../graders/solve/key.js';
import { inlineHtml, markdownHtml, remembering, type Pictures } from '../html/markdown.js';
import { pageHtml } from '../html/page.js';
import scriptToRenew from './main-with-renewal.ts?script';
import scriptWithSolver from './main-with-solver.ts?script';
import script from './main.ts?script';
import answerStyle from '../html/answer/answer.css?inline';
import kitStyle from './kit.css?inline';
import { tagOfId, type Handout, type PageData } from './page-data.js';
import printStyle from './print.css?inline';
import { typesetQuestion } from './typeset.js';

/** Tells a kit's page from any other `index.html`. */
export const PAGE_MARK = '<div id="sheet" data-bellmark-kit>';

const NO_SCRIPT = '<noscript>This answer sheet needs JavaScript. Open the file in a web browser.</noscript>';

/** Makes the pages of one assignment. */
export class KitPages {
  private readonly prose: (text: string) => string;
  private readonly line = remembering(inlineHtml);

  constructor(
    private readonly assignment: Assignment,
    pictures: Pictures,
  ) {
    this.prose = remembering((text) => markdownHtml(text, pictures));
  }

  /** The `index.html` of one variant. */
  forVariant(key: Key, kit: Kit, variantId?: string): string {
    const handout = this.handoutOf(key, kit);
    return this.page(handout, { handout: pack(handout), owner: variantId && tagOfId(key.assignment, variantId) });
  }

  /** One page that asks for the student's id. */
  forClass(students: readonly { id: string; variantId: string }[]): string {
    const { assignment } = this;
    const salt = hashOf(assignment.seed ?? '', 'class page', assignment.name).slice(0, 16);
    const handouts = new Map<string | undefined, Handout>();
    const variants = students.map(({ id, variantId }) => {
      const key = solve(assignment, variantId);
      cached(handouts, key.variant, () => ({ ...this.handoutOf(key, kitOf(key)), problems: problemsText(key) }));
      return [tagOfId(salt, id), key.variant] as const;
    });
    // In the order of their tags, which tells nothing of the roster's.
    const order = [...handouts.keys()].sort();
    const placeOf = new Map(order.map((variant, place) => [variant, place]));
    const all = order.map((variant) => handouts.get(variant)!);
    return this.page(all[0], {
      title: assignment.title,
      salt,
      places: Object.fromEntries(variants.map(([tag, variant]) => [tag, placeOf.get(variant)!] as const).sort()),
      handouts: gzipSync(JSON.stringify(pack(all))).toString('base64'),
    });
  }

  private handoutOf(key: Key, kit: Kit): Handout {
    const { prose, line } = this;
    const questions = kit.questions.map((question) => typesetQuestion(question, prose, line));
    return {
      kit: { ...kit, intro: kit.intro && prose(kit.intro), questions },
      renewables: renewablesIn(this.assignment, key),
    };
  }

  /** It holds no more of the solver than its questions need. */
  private page({ kit, renewables }: Handout, data: PageData): string {
    const needsSolver = kit.questions.some(({ practice, checkedAs }) => practice || checkedAs);
    const code = renewables.length > 0 ? scriptToRenew : needsSolver ? scriptWithSolver : script;
    const style = answerStyle + kitStyle + printStyle;
    return pageHtml({ title: kit.title, body: `${PAGE_MARK}</div>${NO_SCRIPT}`, style, data, script: code() });
  }
}
