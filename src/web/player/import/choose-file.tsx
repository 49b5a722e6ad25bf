import { showModal } from '../../ui/modal';
import './import.css';

/** Null if the author cancels. */
export function chooseFile<Named extends { readonly name: string }>(
  files: readonly Named[],
): Promise<Named | null> {
  return showModal<Named>('Open which file?', (answer) => (
    <>
      <div class="import-files">
        {files.map((file) => (
          <button onClick={() => answer(file)}>{file.name}</button>
        ))}
      </div>
      <footer>
        <button onClick={() => answer(null)}>Cancel</button>
      </footer>
    </>
  ));
}
