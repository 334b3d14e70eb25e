import { NO_SPLIT, splitBin, splitColumn, type BoostedTrees } from './model';

/** The same model without the edges that no split uses. Predicting costs something for every edge. */
export function compact(model: BoostedTrees): BoostedTrees {
  const used = model.edges.map(() => new Uint8Array(256));
  for (const split of model.splits) if (split !== NO_SPLIT) used[splitColumn(split)][splitBin(split)] = 1;
  const renumbered = used.map((flags) => {
    let below = 0;
    return flags.map((flag) => (below += flag) - flag);
  });
  return {
    ...model,
    edges: model.edges.map((edges, column) => edges.filter((_, bin) => used[column][bin])),
    splits: model.splits.map((split) =>
      split === NO_SPLIT ? split : split - splitBin(split) + renumbered[splitColumn(split)][splitBin(split)],
    ),
  };
}
