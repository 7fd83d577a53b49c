import type { Usage } from '@skillhelm/core';

export type Variables = Readonly<Record<string, string | undefined>>;

/** A decoded image, scaled, upright and opaque. */
export interface Picture {
  encode(mimeType: 'image/png' | 'image/jpeg'): Promise<Uint8Array>;
  close(): void;
}

export interface Size {
  width: number;
  height: number;
}

export interface PriceListEntry {
  contextWindow?: number;
  costOf(usage: Usage): number | undefined;
}

/** A provider's id in the price list, or else its address. */
export interface Seller {
  id?: string;
  url?: string;
}

/** What differs between Node and the browser. Each part loads its library on first use. */
export interface Host {
  /** `size` is that of the upright image, and `orientation` is EXIF's. */
  openPicture(bytes: Uint8Array, size: Size, orientation: number): Promise<Picture>;
  lookUp(modelId: string, seller: Seller): Promise<PriceListEntry | undefined>;
  /** `undefined` where the variables name no proxy, or the host applies its own. */
  proxyFetch(env: Variables): Promise<typeof fetch | undefined>;
}
