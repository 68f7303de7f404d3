// Signed credentials hold these paths, so they must answer for ever.

export const credentialPath = (assertionId: string): string => `/credentials/${assertionId}`;
export const achievementPath = (badgeId: string): string => `/credentials/achievements/${badgeId}`;
export const statusListPath = (listId: string): string => `/credentials/status/${listId}`;
export const bakedImagePath = (assertionId: string): string =>
  `${credentialPath(assertionId)}/image`;
export const certificatePath = (assertionId: string): string =>
  `${credentialPath(assertionId)}/certificate`;
