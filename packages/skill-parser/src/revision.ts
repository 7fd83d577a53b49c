/** Differs whenever the parser's code does, so that it can key a cache of its results. A test keeps it so. */
export const parserRevision = '8ab49d4d6084';
