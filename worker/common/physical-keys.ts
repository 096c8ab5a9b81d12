/** For a language whose letters are not all on a US keyboard. */
export type PhysicalKeys = {
  /** What its standard layout types from Q to ], from A to ' and from Z to the full stop. A hyphen is no letter. */
  physicalKeys?: string;
};
