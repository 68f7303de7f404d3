import { uploadFile } from '../features/files/service.ts';
import { updateInstitutionRow } from '../features/institutions/queries.ts';
import type { Cast } from './people.ts';
import { nth, type Stage } from './stage.ts';

/** For the universities in their order: a star, a meadow, a sail, three banks, an almond, a rainbow, a mayfly, a heron, northern lights. */
// oxfmt-ignore
const EMBLEMS = [
  ['#27348b', 'M50 20l7 22 22 7-22 7-7 22-7-22-22-7 22-7z'],
  ['#2e7d4f', 'M50 72V28M50 58Q34 56 32 38M50 58Q66 56 68 38M30 72h40'],
  ['#0b7a9e', 'M48 22v40H28zM56 34q14 12 14 28H56zM32 72h36'],
  ['#7b3fa0', 'M28 36q11-9 22 0t22 0M28 51q11-9 22 0t22 0M28 66q11-9 22 0t22 0'],
  ['#b5472f', 'M50 22Q78 54 50 76Q22 54 50 22zM50 46v18'],
  ['#c2366b', 'M24 62a26 26 0 0 1 52 0M34 62a16 16 0 0 1 32 0M44 62a6 6 0 0 1 12 0'],
  ['#a36a00', 'M50 34v42M50 48Q24 50 27 28Q46 28 50 48Q54 28 73 28Q76 50 50 48'],
  ['#35586b', 'M28 32l14-4q10 4 2 16t24 14q-14 8-24-2M52 62v16'],
  ['#0d7d74', 'M30 64V42M43 70V26M57 62V32M70 68V40'],
] as const;

export async function seedLogos(stage: Stage, { accounts, campuses }: Cast): Promise<void> {
  for (const [place, { institution }] of campuses.entries()) {
    const [colour, path] = nth(EMBLEMS, place);
    const picture = `<svg xmlns="http://www.w3.org/2000/svg" width="200" height="200" viewBox="0 0 100 100">
      <path d="M10 6h80v50Q90 84 50 97Q10 84 10 56z" fill="${colour}"/>
      <path d="${path}" transform="translate(0 -2)" fill="none" stroke="#fff" stroke-width="5" stroke-linecap="round" stroke-linejoin="round"/></svg>`;
    const upload = { purpose: 'Image', name: 'logo.svg', bytes: Buffer.from(picture) } as const;
    const { fileId: logoId } = await uploadFile(stage.as(accounts.Admin, -400), upload);
    await updateInstitutionRow(stage.system, institution.id, { logoId });
  }
}
