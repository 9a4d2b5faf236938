namespace Feelsmith
{
    /// <summary>The objects whose places a world reads in every frame. The rest cost nothing until something plays on them.</summary>
    sealed class Followed
    {
        readonly FeelsmithObject[] objects;
        readonly ulong[] handles;
        readonly Vec3[] positions, facings;
        int count;

        public Followed(int capacity)
        {
            objects = new FeelsmithObject[capacity];
            handles = new ulong[capacity];
            positions = new Vec3[capacity];
            facings = new Vec3[capacity];
        }

        public void Add(FeelsmithObject added)
        {
            if (added.Slot < 0)
                objects[added.Slot = count++] = added;
        }

        public void Remove(FeelsmithObject removed)
        {
            if (removed.Slot < 0)
                return;
            FeelsmithObject last = objects[--count];
            objects[last.Slot = removed.Slot] = last;
            objects[count] = null;
            removed.Slot = -1;
        }

        /// <param name="keepsAll">For a capture, since another preset may play on any object.</param>
        public void Place(Effects effects, bool keepsAll)
        {
            int placed = 0;
            for (int i = 0; i < count; ++i)
            {
                if (!keepsAll && objects[i].IsIdle())
                    Remove(objects[i--]);
                else if (objects[i].Locate(out handles[placed], out positions[placed], out facings[placed]))
                    ++placed;
            }
            effects.Place(handles, positions, facings, placed);
        }
    }
}
