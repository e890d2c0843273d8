# Reads and writes through an index of dynamic length. Its padding must not be followed.

read_rows_by_index:
  op: torch.Tensor.__getitem__
  inputs: {table: {shape: [10, 3]}, index: {shape: [n], from: where, dtype: int64}}
  modes: [forward, backward]
  tags: [indexing]
  run: table[index]

read_rows_by_int32_index:
  op: torch.Tensor.__getitem__
  inputs: {table: {shape: [10, 3]}, index: {shape: [n], from: where, dtype: int32}}
  tags: [indexing]
  link: https://github.com/pytorch/xla/issues/4432
  run: table[index]

index_select_by_index:
  op: torch.index_select
  inputs: {table: {shape: [10, 3]}, index: {shape: [n], from: where, dtype: int64}}
  modes: [forward, backward]
  tags: [indexing]
  run: table.index_select(0, index)

gather_a_class_per_row:
  op: torch.gather
  inputs: {x: {shape: [n, 3]}, index: {shape: [n, 1], dtype: int64, range: [0, 3]}}
  tags: [indexing, two_dynamic]
  run: x.gather(1, index)

embedding_of_kept_ids:
  op: torch.nn.functional.embedding
  inputs: {table: {shape: [10, 3]}, ids: {shape: [n], dtype: int64, range: [0, 10]}}
  modes: [forward, backward]
  tags: [indexing]
  run: F.embedding(ids, table)

one_hot_of_kept_labels:
  op: torch.nn.functional.one_hot
  inputs: {labels: {shape: [n], range: [0, 4]}}
  dtypes: [int64]
  tags: [indexing]
  run: F.one_hot(labels, 4)

write_a_number_by_index:
  op: torch.Tensor.__setitem__
  inputs: {table: {shape: [10, 3]}, index: {shape: [n], from: where, dtype: int64}}
  tags: [indexing, in_place]
  run: table[index] = 0.0

write_rows_by_index:
  op: torch.Tensor.__setitem__
  inputs:
    table: {shape: [10, 3]}
    index: {shape: [n], from: where, dtype: int64}
    rows: {shape: [n, 3]}
  tags: [indexing, in_place]
  run: table[index] = rows

write_a_number_by_mask:
  op: torch.Tensor.__setitem__
  inputs: {x: {shape: [n, 3]}, hide: {shape: [n, 3], dtype: bool}}
  tags: [indexing, in_place]
  run: x[hide] = 0.0

index_put_accumulating:
  op: torch.index_put
  inputs:
    table: {shape: [10, 3]}
    index: {shape: [n], from: where, dtype: int64}
    rows: {shape: [n, 3]}
  tags: [indexing]
  run: table.index_put((index,), rows, accumulate=True)

index_add_rows:
  op: torch.index_add
  inputs:
    table: {shape: [10, 3]}
    index: {shape: [n], from: where, dtype: int64}
    rows: {shape: [n, 3]}
  tags: [indexing]
  run: table.index_add(0, index, rows)

index_copy_rows:
  op: torch.index_copy
  inputs:
    table: {shape: [10, 3]}
    index: {shape: [n], from: where, dtype: int64}
    rows: {shape: [n, 3]}
  tags: [indexing]
  run: table.index_copy(0, index, rows)

index_fill_rows:
  op: torch.index_fill
  inputs: {table: {shape: [10, 3]}, index: {shape: [n], from: where, dtype: int64}}
  tags: [indexing]
  run: table.index_fill(0, index, -1.0)

scatter_values:
  op: torch.scatter
  inputs:
    slots: {shape: [10]}
    index: {shape: [n], from: where, dtype: int64}
    values: {shape: [n]}
  tags: [indexing]
  run: slots.scatter(0, index, values)

scatter_add_values:
  op: torch.scatter_add
  inputs:
    totals: {shape: [4]}
    index: {shape: [n], dtype: int64, range: [0, 4]}
    values: {shape: [n]}
  tags: [indexing]
  run: totals.scatter_add(0, index, values)

masked_scatter_back:
  op: torch.masked_scatter
  inputs: {x: {shape: [8]}}
  tags: [indexing]
  run: x.masked_scatter(x > 0, x.masked_select(x > 0).sigmoid())
