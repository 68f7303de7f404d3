// A third of the code that every page runs. As a file of its own, it does not add to the longest task.
export { createRoot, hydrateRoot } from 'react-dom/client';
