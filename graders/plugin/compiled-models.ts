import { cached } from '../../common/collections.js';
import type { Path } from '../../common/data.js';
import type { ModelSpec } from '../../spec/model-spec.js';
import type { Keep, ModelType } from '../../spec/model-type.js';
import { Params } from '../../spec/params.js';
import { Reader, SUM_SLACK } from '../../spec/reader.js';

interface Compiled {
  model: unknown;
  /** Only these params were read, so the model serves any others. */
  needs: [name: string, value: number][];
}

const KEPT_PER_SPEC = 8;

/** Questions and variants that agree on the params that a model reads share one compiled model. */
export class CompiledModels {
  private readonly kept = new WeakMap<ModelSpec, Compiled[]>();

  private readonly parts = new Map<string, object>();

  private readonly keep: Keep = <T extends object>(key: string, make: () => T) => {
    const part = cached(this.parts, key, make) as T;
    if (this.parts.size > KEPT_PER_SPEC) this.parts.delete(this.parts.keys().next().value!);
    return part;
  };

  of(type: Pick<ModelType, 'compile'>, spec: ModelSpec, params: Params, path: Path): unknown {
    const kept = this.kept.get(spec) ?? [];
    const holds = ([name, value]: [string, number]) => params.names.includes(name) && params.valueOf(name) === value;
    const found = kept.find(({ needs }) => needs.every(holds));
    if (found) return found.model;

    const reader = new Reader(params, path, spec.imported ? SUM_SLACK.imported : SUM_SLACK.typed);
    const model = type.compile(spec, reader, this.keep);
    reader.settle();
    const needs = params.used.map((name): [string, number] => [name, params.valueOf(name)]);
    this.kept.set(spec, [{ model, needs }, ...kept.slice(0, KEPT_PER_SPEC - 1)]);
    return model;
  }
}
