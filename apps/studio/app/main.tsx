import '@fontsource-variable/inter';
import '@fontsource-variable/jetbrains-mono';
import '@skillhelm/ui-core/styles.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { App } from './app.tsx';
import { queryClient } from './lib/api.ts';
import './styles/index.css';

createRoot(document.querySelector('#root') as Element).render(
  <QueryClientProvider client={queryClient}>
    <App />
  </QueryClientProvider>,
);
