def name_fault(*a): return None
