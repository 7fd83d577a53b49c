/** Turns texts into vectors of one length. */
export interface Embedder {
  /** Names the model. Vectors are kept between processes only where there is one. */
  id?: string;
  embed(texts: string[]): Promise<ArrayLike<number>[]>;
  /** The most texts in one call. By default 64. */
  batchSize?: number;
}

/** The part of an AI SDK embedding model that we use, in any version of its specification. */
export interface AiSdkEmbeddingModel {
  readonly provider: string;
  readonly modelId: string;
  readonly maxEmbeddingsPerCall?: PromiseLike<number | undefined> | number;
  doEmbed(options: { values: string[] }): PromiseLike<{ embeddings: number[][] }>;
}

export async function toEmbedder(model: Embedder | AiSdkEmbeddingModel): Promise<Embedder> {
  if (!('doEmbed' in model)) return model;
  return {
    id: `${model.provider}/${model.modelId}`,
    // Providers also cap the tokens of a call, which their largest batches would pass.
    batchSize: Math.min((await model.maxEmbeddingsPerCall) ?? Infinity, 256),
    embed: async (values) => (await model.doEmbed({ values })).embeddings,
  };
}
