import {
  CamelCasePlugin,
  IdentifierNode,
  type PluginTransformQueryArgs,
  PostgresDialect,
  PostgresQueryCompiler,
  type QueryCompiler,
  type RootOperationNode,
} from 'kysely';

// Names are camelCase in the code and snake_case in the database. Kysely's plugin would copy each
// statement's whole tree to rename them, so it keeps only the rows, and the compiler does the rest.

class RowNaming extends CamelCasePlugin {
  override transformQuery({ node }: PluginTransformQueryArgs): RootOperationNode {
    return node;
  }

  storedNameOf(name: string): string {
    return this.snakeCase(name);
  }
}

export const camelCaseRows = new RowNaming({ maintainNestedObjectKeys: true });

class SnakeCaseCompiler extends PostgresQueryCompiler {
  protected override compileUnwrappedIdentifier({ name }: IdentifierNode): void {
    super.compileUnwrappedIdentifier(IdentifierNode.create(camelCaseRows.storedNameOf(name)));
  }
}

export class SnakeCaseDialect extends PostgresDialect {
  override createQueryCompiler(): QueryCompiler {
    return new SnakeCaseCompiler();
  }
}
