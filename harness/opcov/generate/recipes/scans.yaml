cumsum logcumsumexp: $(x<a,b>, DIM)
cumprod: $(x<a,b 0.7..1.4>, DIM)
cummax cummin:
  call: $(x<a,b>, DIM)
  distinct: true
diff gradient cumulative_trapezoid: $(x<a,b>, dim=DIM)
