/** Someone with one name has an empty surname. */
export function fullName({ name, surname }: { name: string; surname?: string }): string {
  return surname ? `${name} ${surname}` : name;
}
