/** The address's query as it is now. */
export const readQuery = (): Record<string, string> =>
  Object.fromEntries(new URLSearchParams(location.search));
