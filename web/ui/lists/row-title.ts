import { createContext } from 'react';

/** The title of the row that a component is in, or null outside one. */
export const RowTitle = createContext<string | null>(null);
