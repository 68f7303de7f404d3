/** The options of a command whose answer is the address of a download. */
export const OPENING = {
  changesNothing: true,
  onDone: ({ download }: { download?: { url: string } | null }): void => {
    if (download) location.assign(download.url);
  },
};
