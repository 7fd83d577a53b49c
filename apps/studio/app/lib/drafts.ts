import { loadDraft, saveDraft } from '@skillhelm/ui-core/internal';
import { useState } from 'react';

/** State that outlasts a reload and a visit to another page, for as long as the tab is open. */
export function useDraft<Value>(key: string, empty: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => loadDraft<Value>(`studio:${key}`) ?? empty);
  function change(next: Value): void {
    setValue(next);
    saveDraft(`studio:${key}`, next);
  }
  return [value, change];
}
