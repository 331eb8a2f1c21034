import type { KeySchema } from "../../trace/events.ts";
import type { Builder } from "./internals.ts";

/** What zod 4 and zod 3 keep of a schema. */
interface Definition {
  type?: unknown;
  typeName?: string;
  innerType?: Schema;
  in?: Schema;
  entries?: Record<string, unknown>;
  values?: unknown;
}

interface Schema {
  _zod?: { def: Definition };
  _def?: Definition;
  description?: unknown;
  /** A ReducedValue takes its updates in this shape. */
  inputSchema?: Schema;
}

type StateDefinition = Partial<Record<"fields" | "shape", Record<string, Schema>>>;

interface SchemaHolder {
  _inputRuntimeDefinition?: StateDefinition;
  _schemaRuntimeDefinition?: StateDefinition;
  _metaRegistry?: { get(schema: Schema): { reducer?: { schema?: Schema } } | undefined };
}

const JSON_TYPES = ["string", "number", "boolean", "array", "object"] as const;

/**
 * The top level of the JSON Schema of what a key takes. zod's own conversion would not do: it calls
 * the functions that make defaults, which could change what the program does.
 */
export function keySchema(builder: Builder, key: string): KeySchema | undefined {
  const holder = builder as SchemaHolder;
  try {
    const field = [holder._inputRuntimeDefinition, holder._schemaRuntimeDefinition]
      .map((definition) => (definition?.fields ?? definition?.shape)?.[key])
      .find(Boolean);
    if (!field) return undefined;
    return describe(
      field.inputSchema ?? holder._metaRegistry?.get(field)?.reducer?.schema ?? field,
    );
  } catch {
    return undefined;
  }
}

function describe(schema: Schema): KeySchema | undefined {
  const definition = schema._zod?.def ?? schema._def;
  if (!definition) return undefined;
  const own = typeof schema.description === "string" ? { description: schema.description } : {};
  const inner = definition.innerType ?? definition.in;
  if (inner) return { ...describe(inner), ...own };
  const name = definition.typeName?.replace("Zod", "").toLowerCase() ?? definition.type;
  if (name !== "enum") return { type: JSON_TYPES.find((type) => type === name), ...own };
  const options: unknown[] = Object.values(definition.entries ?? definition.values ?? {});
  const allText = options.every((option) => typeof option === "string");
  return allText ? { type: "string", enum: options, ...own } : own;
}
