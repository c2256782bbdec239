import { Anything, Either, Fields, Flag, ListOf, MapOf, OneOf, Optional, Text, type Static } from './schema.js';

/* All of an assignment but the insides of its models and the options of its kinds. */

const ToleranceSchema = Fields(
  {
    abs: Optional(Text('The largest error that passes.')),
    rel: Optional(Text('The largest error that passes, as a share of the right number.')),
    decimals: Optional(Text('n stands for abs: 10^-n.')),
  },
  'How near a number must be. The default is 0.001, and less for a small answer.',
);

const Draw = Fields({
  choose: Optional(ListOf(Text(), 'Each student gets one of these.')),
  integer: Optional(ListOf(Text(), 'Each student gets a whole number in [from, to].')),
});

const Edits = Fields(
  {
    titles: Optional(ListOf(Text(), 'Names that the assignment had in earlier kits.')),
    renamed: Optional(MapOf(Text(), "Each question's former id, with its id now.")),
    removed: Optional(ListOf(Text(), 'Ids whose answers no longer count.')),
    regrade: Optional(ListOf(Text(), 'Questions to grade as they now stand, whatever a kit showed.')),
  },
  'Settles the edits after release that grade asks about.',
);

export const Envelope = Fields({
  title: Optional(Text()),
  id: Optional(Text('Names the assignment in answer files. The default is the title.')),
  intro: Optional(Text('Markdown that students read before the first question.')),
  seed: Optional(Text('A secret that decides which params each student draws.')),
  groups: Optional(Flag("Partners in the roster's group column share one variant and one grade.")),
  plugins: Optional(ListOf(Text(), 'JavaScript files of your own that add kinds, models and mistakes. They are run.')),
  params: Optional(MapOf(Either([Text(), Draw]), 'Named numbers, which any formula may use.')),
  tolerance: Optional(ToleranceSchema),
  models: Optional(MapOf(Anything(), 'The worlds, trees and games that questions ask about.')),
  edits: Optional(Edits),
  questions: ListOf(Anything(), 'The list of questions.'),
});

const version = {
  model: Optional(Text('The name of a model. It may be left out where there is only one.')),
  with: Optional(MapOf(Text(), 'Param values for this question.')),
};

/** One entry of `alsoAccept`, without the kind's options. */
export const VersionFields = Fields(version);

/** A question, without its kind's options. */
export const QuestionFields = Fields({
  id: Text('Names the question in answer files and grade sheets.'),
  ask: Text('The kind of question.'),
  points: Optional(Text('The default is 1.')),
  prompt: Optional(Text('Markdown with $maths$. {{name}} quotes a param.')),
  ...version,
  at: Optional(
    Either(
      [Text(), ListOf(Either([Text(), ListOf(Text())]))],
      'Ask for one entry of the table, or for a list of entries. An entry may be a pair, as [state, action].',
    ),
  ),
  allTies: Optional(Flag('Ask for every choice that ties for best, not for any one.')),
  each: Optional(Flag('Ask for the answer after each step.')),
  instances: Optional(Text('Ask it of so many separate draws, as ID.1, ID.2 and so on, which share its points.')),
  over: Optional(MapOf(ListOf(Text()), 'Params to leave free, each with its range: [from, to] or [from, to, whole].')),
  choose: Optional(
    MapOf(
      ListOf(Text()),
      'Params whose values the student chooses, each with its range: [from, to] or [from, to, whole].',
    ),
  ),
  goal: Optional(Anything('With choose: the answer, or some entries of it, that those values must bring about.')),
  tolerance: Optional(ToleranceSchema),
  credit: Optional(
    OneOf(
      ['carry', 'entries', 'all-or-nothing'],
      'carry (default) charges a slip once; entries holds each against the key.',
    ),
  ),
  answer: Optional(Anything('Your own answer, which the solver checks.')),
  partial: Optional(
    ListOf(
      Fields({ answer: Anything(), credit: Text(), note: Optional(Text()) }),
      'Answers worth a share of the points.',
    ),
  ),
  mistakes: Optional(MapOf(Text(), 'The least share of the points for an answer that shows each mistake.')),
  alsoAccept: Optional(ListOf(MapOf(Anything()), 'Other readings of the problem: a model, params or options.')),
  bonus: Optional(Flag('Leave the points out of the maximum.')),
  void: Optional(Flag('Give everyone the points.')),
  practice: Optional(Flag("Let the students' kit grade this question in full.")),
  hide: Optional(
    ListOf(
      OneOf(['figure', 'conventions', 'blank']),
      'What students are not shown, because it would give another answer away.',
    ),
  ),
});

/** An entry of `questions` that heads those after it. */
export const SectionFields = Fields({
  section: Text('The heading of the questions that come next.'),
  text: Optional(Text('Markdown that students read before those questions.')),
});

export const AnswerTo = Fields({ answerTo: Text('The id of an earlier question.') });

export type ToleranceSpec = Static<typeof ToleranceSchema>;
export type QuestionSpec = Static<typeof QuestionFields>;
export type EnvelopeSpec = Static<typeof Envelope>;
