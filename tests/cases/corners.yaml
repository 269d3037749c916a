# Moves beyond the book's examples, and corners that need the database.
- name: An asked check waits, even on a sleeper, until the scene ends
  heroes: {Pip: {hp: 8, keen: 1}, Fen: {hp: 8}, Ash: {hp: 8}}
  steps:
    - {do: apply, who: Pip, condition: sleepy}
    - {do: ask, who: [Pip, Fen, Ash], stat: keen, dc: 10, skill: sense, then: {Pip: {waiting: [check]}}}
    - {do: roll, who: Pip, for: check, die: 9, then: {roll: {total: 10, success: true}}}
    - {do: withdraw, who: Fen, then: {Fen: {waiting: []}, Ash: {waiting: [check]}}}
    - {do: end_scene, then: {Ash: {waiting: []}}}

- name: A corrected max HP goes back with undo
  heroes: {Pip: {hp: 8, max_hp: 10}}
  steps:
    - {do: correct, who: Pip, number: max_hp, value: 5, then: {Pip: {hp: 5, max_hp: 5}}}
    - {do: undo, then: {Pip: {hp: 8, max_hp: 10}}}
    - {do: redo, then: {Pip: {hp: 5, max_hp: 5}}}

- name: An area attack happens to all or to none
  heroes: {Pip: {hp: 3}, Fen: {hp: 8}}
  steps:
    - {do: damage, who: [Fen, Pip], amount: 3, then: {Pip: {hp: 0}, Fen: {hp: 5}}}
    - {do: damage, who: [Fen, Pip], amount: 1, refused: true}
    - {do: undo, then: {Pip: {hp: 3, waiting: []}, Fen: {hp: 8}}}

- name: A blinding just after one's turn covers the next
  heroes: {Pip: {hp: 8}, Fen: {hp: 8}, Ash: {hp: 8}}
  steps:
    - {do: start, order: [Pip, Fen, Ash]}
    - {do: next_turn}
    - {do: next_turn}
    - {do: something_else, who: Ash, part: action}
    - {do: apply, who: Ash, condition: blinded, turns: 1}
    - {do: next_turn, then: {round: 2, Ash: {conditions: {blinded: 1}}}}
    - {do: next_turn}
    - {do: next_turn, then: {turn: Ash, Ash: {conditions: {blinded: 1}}}}
    - {do: next_turn, then: {Ash: {conditions: {}}}}

- name: Calming the one before you skips nobody
  heroes: {Mira: {hp: 8}, Theo: {hp: 8}}
  creatures: {Wolf: {hp: 2}}
  steps:
    - {do: start, order: [Wolf, Mira, Theo]}
    - {do: next_turn}
    - {do: damage, who: Wolf, amount: 2, by: Mira}
    - {do: leave, who: Wolf}
    - {do: next_turn, then: {turn: Theo, round: 1}}

- name: The next turn can be handed to anyone still to go
  heroes: {Pip: {hp: 8}, Fen: {hp: 8}, Ash: {hp: 8}}
  steps:
    - {do: start, order: [Pip, Fen, Ash]}
    - {do: next_turn, to: Ash, then: {turn: Ash}}
    - {do: next_turn, to: Pip, refused: true}
    - {do: next_turn, then: {turn: Fen, round: 1}}
    - {do: next_turn, to: Ash, then: {turn: Ash, round: 2}}

- name: A creature that was sent away can come back
  heroes: {Pip: {hp: 8}}
  creatures: {Fox: {hp: 5}}
  steps:
    - {do: apply, who: Fox, condition: stuck}
    - {do: end_scene}
    - {do: damage, who: Fox, amount: 1, refused: true}
    - {do: join, who: Fox, then: {Fox: {hp: 5, conditions: {stuck: open}}}}
    - {do: start, order: [Fox, Pip], then: {turn: Fox}}
    - {do: start, order: [Pip, Fox], refused: true}
