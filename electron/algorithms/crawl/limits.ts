export const MAX_REDIRECTS = 10;
export const MAX_URL_LENGTH = 2048;
/** A page's later links are not read. */
export const MAX_LINKS_PER_PAGE = 100_000;
