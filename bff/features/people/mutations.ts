import { commandMutation } from '#bff/platform/schema/mutations.ts';
import { peopleEndpoints } from '#domain/people/contract.ts';
import { directMessageEndpoints as messages } from '#domain/people/messages.ts';
import { User } from '../users/refs.ts';
import { DirectMessage } from './refs.ts';

const returns = { directMessage: DirectMessage };

commandMutation('personSetListed', {
  endpoint: peopleEndpoints.setListed,
  returns: { user: User },
});
commandMutation('personBlock', { endpoint: peopleEndpoints.block });
commandMutation('directMessageSend', { endpoint: messages.send, returns });
commandMutation('directMessageReport', { endpoint: messages.report, returns });
commandMutation('directMessageCloseReport', { endpoint: messages.closeReport, returns });
