// The list as the package has it. Its updates over the network are never turned on.
import { calcPrice, findProvider } from '@pydantic/genai-prices';
import type { PriceListEntry, Seller } from './port.ts';

export function lookUp(modelId: string, { id, url }: Seller): PriceListEntry | undefined {
  const provider = (url && findProvider({ providerApiUrl: url })) || (id && findProvider({ providerId: id }));
  const options = provider && { providerId: provider.id };
  const listed = options && calcPrice({ input_tokens: 0, output_tokens: 0 }, modelId, options);
  if (!listed) return undefined;
  return {
    contextWindow: listed.model.context_window,
    costOf({ inputTokens, outputTokens, cachedInputTokens = 0, cacheWriteTokens = 0 }) {
      // Some models are listed without a price, and the package throws at counts that do not add up.
      if (listed.model_price.input_mtok === undefined) return undefined;
      if (cachedInputTokens + cacheWriteTokens > inputTokens) return undefined;
      const cache = { cache_read_tokens: cachedInputTokens, cache_write_tokens: cacheWriteTokens };
      const usage = { input_tokens: inputTokens, output_tokens: outputTokens, ...cache };
      return calcPrice(usage, modelId, options)?.total_price;
    },
  };
}
