import { describe } from 'vitest';
import { startCampus } from '#tests/support/campus.ts';
import { testFiles } from './files.ts';
import { testInvitations } from './invitations.ts';
import { testPeople } from './people.ts';
import { testPolls } from './polls.ts';
import { testUpkeep } from './upkeep.ts';

const campus = await startCampus();

describe('people', () => {
  testPeople(campus);
});
describe('invitations', () => {
  testInvitations(campus);
});
describe('files', () => {
  testFiles(campus);
});
describe('polls and questions', () => {
  testPolls(campus);
});
describe('owners and members', () => {
  testUpkeep(campus);
});
