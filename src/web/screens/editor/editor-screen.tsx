import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { openWorkspace, type Workspace } from './files/workspace';
import { Workbench } from './workbench';

/** Opens the room that the address names. Each room gets a workbench of its own. */
export function EditorScreen({ path }: { readonly path: string }): JSX.Element | null {
  const [workspace, setWorkspace] = useState<Workspace | null>(null);
  useEffect(() => void openWorkspace(path).then(setWorkspace), []);
  useLayoutEffect(() => workspace?.attach(), [workspace]);
  if (!workspace) return null;
  const document = workspace.document.value;
  return <Workbench key={document} workspace={workspace} document={document} />;
}
