import { importPeer } from '@skillhelm/core';
import type { Embedder } from './embedder.ts';

type Extractor = (texts: string[], options: { pooling: string }) => Promise<{ tolist(): number[][] }>;

/** The part of `@huggingface/transformers` that we use. */
export interface TransformersModule {
  pipeline(task: 'feature-extraction', model: string, options: object): Promise<unknown>;
}

export interface TransformersEmbedderOptions {
  /** A name on the Hugging Face hub, or a folder. By default `Xenova/all-MiniLM-L6-v2`. */
  model?: string;
  /** The precision of the weights. By default `q8`, a quarter of the download. */
  dtype?: string;
  /** As the model was trained. By default `mean`. */
  pooling?: 'mean' | 'cls';
  /** `() => import('@huggingface/transformers')`, for an application that is bundled. */
  load?: () => Promise<TransformersModule>;
}

// In a variable, so that a bundler does not fail on a package that most applications never install.
const peer = '@huggingface/transformers';

/** An embedding model that runs in this process. It is loaded, and downloaded if need be, at the first search. */
export function transformersEmbedder(options: TransformersEmbedderOptions = {}): Embedder {
  const { model = 'Xenova/all-MiniLM-L6-v2', dtype = 'q8', pooling = 'mean' } = options;
  const { load = () => import(/* @vite-ignore */ peer) as Promise<TransformersModule> } = options;
  let extractor: Promise<Extractor> | undefined;

  async function start(): Promise<Extractor> {
    const transformers = await importPeer(peer, 'A local embedder', load);
    return (await transformers.pipeline('feature-extraction', model, { dtype })) as Extractor;
  }

  return {
    id: `transformers/${model}/${dtype}/${pooling}`,
    batchSize: 16,
    async embed(texts) {
      extractor ??= start().catch((error: unknown) => {
        extractor = undefined;
        throw error;
      });
      return (await (await extractor)(texts, { pooling })).tolist();
    },
  };
}
