/* A course's own topic: games of coalitions, and two-sided matching. docs/extending.md explains each part. */

const MAX_PLAYERS = 12;
const sum = (numbers) => numbers.reduce((total, x) => total + x, 0);

/* A coalition is a set of bits, one for each player. */
const has = (coalition, player) => (coalition & (1 << player)) !== 0;
const membersOf = (coalition, players) => players.filter((_, i) => has(coalition, i));
const factorial = (n) => (n < 2 ? 1 : n * factorial(n - 1));

/** Each player's mean gain to the coalitions that lack them. `weightOf` takes the sizes of one and of the whole. */
function meanGains({ players, worth }, weightOf) {
  const { list } = players;
  return list.map((_, i) =>
    sum(
      worth.map((v, c) =>
        has(c, i) ? 0 : weightOf(membersOf(c, list).length, list.length) * (worth[c | (1 << i)] - v),
      ),
    ),
  );
}

/** Gale and Shapley's deferred acceptance. Gives each proposer's partner. */
function deferredAcceptance(proposers, receivers) {
  const tried = proposers.map(() => 0);
  const held = receivers.map(() => undefined);
  for (const free = [...proposers.keys()]; free.length > 0;) {
    const suitor = free.pop();
    const asked = proposers[suitor][tried[suitor]++];
    const rival = held[asked];
    const wins = rival === undefined || receivers[asked].indexOf(suitor) < receivers[asked].indexOf(rival);
    if (wins) held[asked] = suitor;
    if (rival !== undefined) free.push(wins ? rival : suitor);
  }
  return proposers.map((_, proposer) => held.indexOf(proposer));
}

const inverse = (partners) => partners.map((_, i) => partners.indexOf(i));

/** @param {import('bellmark').Tools} b */
function coalitionGames(b) {
  const model = b.defineModel({
    type: 'coalitions',
    schema: b.Fields({
      type: b.OneOf(['coalitions']),
      players: b.ListOf(b.Text(), 'The players'),
      worth: b.MapOf(b.Text(), 'What each coalition, such as "A B", can earn. Any other earns 0'),
    }),
    compile(spec, reader) {
      const players = b.readDeclared(spec.players, 'player', reader.at('players'), MAX_PLAYERS);
      const worth = new Array(2 ** players.list.length).fill(0);
      const given = new Set();
      for (const [names, text] of Object.entries(spec.worth)) {
        const here = reader.at('worth', names);
        const coalition = names
          .split(/[\s,]+/)
          .reduce((bits, name) => bits | (1 << here.index(players, name, true)), 0);
        if (given.has(coalition)) here.fault('this coalition is given twice', true);
        given.add(coalition);
        worth[coalition] = here.number(text);
      }
      return { players, worth };
    },
    figures({ players, worth }) {
      const rows = worth.flatMap((v, c) => (v === 0 ? [] : [[membersOf(c, players.list).join(', '), b.tidy(v)]]));
      return [{ type: 'table', title: 'Coalitions', headings: ['Members', 'Worth'], rows }];
    },
    conventions: ({ players }) => [
      `The players are ${b.inWords(players.list.map(b.code))}. A coalition that is not listed is worth 0.`,
    ],
  });

  const WEIGHT = b.rule((size, all) => (factorial(size) * factorial(all - size - 1)) / factorial(all));

  const shapley = b.defineKind({
    ask: 'shapley',
    needs: 'coalitions',
    options: {},
    prompt: () => "Find each player's Shapley value.",
    shape: ({ model }) => b.table(model.players),
    solve: ({ model, use }) => meanGains(model, use(WEIGHT)),
  });

  function readShares(written, reader, { players }) {
    const shares = b.readAuthored(b.table(players), written, reader) ?? [];
    return players.list.map((_, i) => shares[i] ?? 0);
  }

  /** Shares that a student rounded may miss a bound by this much for each player. */
  const ROUNDING = 0.001;

  const inCore = b.defineKind({
    ask: 'in-core',
    needs: 'coalitions',
    options: { shares: b.option(b.Anything('What each player gets'), readShares, { follows: true }) },
    prompt: () => 'Is this division in the core?',
    conventions: ({ model, shares, followed }) =>
      followed.includes('shares')
        ? []
        : [`It gives ${b.inWords(shares.map((x, i) => `${b.tidy(x)} to ${b.code(model.players.list[i])}`))}.`],
    shape: () => b.BOOLEAN,
    solve({ model: { worth }, shares }) {
      const slack = ROUNDING * shares.length;
      const noneObjects = worth.every((v, coalition) => sum(membersOf(coalition, shares)) >= v - slack);
      return noneObjects && sum(shares) <= worth.at(-1) + slack;
    },
  });

  const evenWeights = {
    code: 'even-coalitions',
    hint: 'Average over the orders in which players may arrive, not over the coalitions.',
    twists: [b.replacing(WEIGHT, (_, all) => 2 ** (1 - all))],
  };

  return { models: [model], kinds: [shapley, inCore], mistakes: [evenWeights] };
}

/** @param {import('bellmark').Tools} b */
function matchings(b) {
  const SIDES = ['left', 'right'];
  const rankings = b.MapOf(b.ListOf(b.Text()), 'For each member, all of the other side, best first');

  const model = b.defineModel({
    type: 'market',
    schema: b.Fields({ type: b.OneOf(['market']), left: rankings, right: rankings }),
    compile(spec, reader) {
      const names = SIDES.map((side) => b.readDeclared(Object.keys(spec[side]), 'partner', reader.at(side)));
      if (names[0].list.length !== names[1].list.length) reader.stop('the two sides must be of one size');
      const ranks = SIDES.map((side, s) =>
        Object.entries(spec[side]).map(([member, ranking]) => {
          const [here, others] = [reader.at(side, member), names[1 - s]];
          const order = ranking.map((name, i) => here.at(i).index(others, name));
          const ranksAll = order.length === others.list.length && new Set(order).size === order.length;
          if (!ranksAll) here.fault('rank each member of the other side once');
          return order;
        }),
      );
      return { names, ranks };
    },
    figures: ({ names, ranks }) =>
      SIDES.map((side, s) => ({
        type: 'table',
        title: `The ${side} side`,
        headings: ['Member', 'Ranking, best first'],
        rows: ranks[s].map((order, i) => [names[s].list[i], order.map((j) => names[1 - s].list[j]).join(', ')]),
      })),
  });

  const stableMatching = b.defineKind({
    ask: 'stable-matching',
    needs: 'market',
    options: {
      proposing: b.optional(b.wordOption(SIDES, 'The side that proposes. Without it, any stable matching is right')),
    },
    prompt: () => 'Find a stable matching: give the partner of each member of the left side.',
    conventions: ({ proposing }) => [
      proposing ? `Use deferred acceptance, with the ${proposing} side proposing.` : 'Any stable matching is right.',
    ],
    shape: ({ model: { names } }) => b.table({ ...names[0], noun: 'member' }, b.choice(names[1])),
    solve({
      model: {
        ranks: [left, right],
      },
      proposing,
    }) {
      const partners =
        proposing === 'right' ? inverse(deferredAcceptance(right, left)) : deferredAcceptance(left, right);
      return partners.map((partner) => ({ picks: [partner] }));
    },
    judge(
      {
        model: {
          ranks: [left, right],
        },
        proposing,
      },
      key,
      answer,
    ) {
      const partners = answer.flatMap(({ picks }) => picks);
      if (partners.length !== left.length || new Set(partners).size !== left.length)
        return 'Each member needs one partner of their own.';
      const holder = inverse(partners);
      const prefers = (order, one, other) => order.indexOf(one) < order.indexOf(other);
      const blocks = (l, r) => prefers(left[l], r, partners[l]) && prefers(right[r], l, holder[r]);
      if (left.some((order, l) => order.some((r) => blocks(l, r))))
        return 'Some two would rather have each other than their partners.';
      return (
        !proposing ||
        key.every(({ picks }, l) => picks[0] === partners[l]) ||
        'It is stable, but is not where these proposals end.'
      );
    },
  });

  const otherSide = {
    code: 'other-side-proposes',
    hint: 'Check which side makes the proposals.',
    about: [stableMatching.ask],
    changeProblem(problem) {
      const { proposing } = problem.options;
      return proposing && b.withOptions(problem, { proposing: SIDES.find((side) => side !== proposing) });
    },
  };

  return { models: [model], kinds: [stableMatching], mistakes: [otherSide] };
}

export default function (tools) {
  const parts = [coalitionGames(tools), matchings(tools)];
  const all = (name) => parts.flatMap((part) => part[name]);
  return { models: all('models'), kinds: all('kinds'), mistakes: all('mistakes') };
}
