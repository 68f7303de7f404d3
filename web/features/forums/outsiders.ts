/** Why someone is kept out of a forum. Only a stranger can be told to join. */
export function outsiderKind(joinStatus?: string | null): 'Banned' | 'Pending' | 'Stranger' {
  return joinStatus === 'Banned' || joinStatus === 'Pending' ? joinStatus : 'Stranger';
}
