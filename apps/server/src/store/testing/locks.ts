import { DatabaseSync } from '@photostructure/sqlite';

/** Opens a transaction on a SQLite file, as another program would. The result ends it. */
export function holdTransaction(file: string, statements: string): () => void {
  const connection = new DatabaseSync(file, { timeout: 30_000 });
  connection.exec(statements);
  return () => {
    if (connection.isOpen) connection.close();
  };
}
