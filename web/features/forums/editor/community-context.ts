import { createContext } from 'react';

/** The id of the community in whose forum a message is being written. */
export const WritingIn = createContext('');
